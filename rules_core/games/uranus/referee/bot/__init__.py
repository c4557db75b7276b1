"""The bots. Each gives every option a worth, in units of one needed fuel, and takes the best.

They see only their own seat's view. `easy` and `hard` are `normal` with some judgements changed.
"""
