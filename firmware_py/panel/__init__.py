"""A page on four keys and a small screen: the cursor, the menus and the pacing."""
