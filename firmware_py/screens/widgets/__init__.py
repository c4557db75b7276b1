"""A drawing for each kind of widget. Each fills whatever area it gets, from its least size up."""
