"""For designers: many games on all cores, and what they show."""
