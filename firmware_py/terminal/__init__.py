"""Playing in a terminal: widgets as coloured text, and prompts as numbered lists."""
