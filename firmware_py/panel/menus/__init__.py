"""Each menu is a function from a panel to the sheet that it shows now."""
