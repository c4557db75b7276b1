"""What cards do when they are used or triggered. `deeds` ties each rule to its function."""
