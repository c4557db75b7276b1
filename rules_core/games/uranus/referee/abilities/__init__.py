"""What cards do when they are used or triggered. `effect_handlers` has each rule's function."""
