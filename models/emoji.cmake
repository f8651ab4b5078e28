# The emoji that the picker offers.
