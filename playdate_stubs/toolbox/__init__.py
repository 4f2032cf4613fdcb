"""Small parts that most games need, written in the subset and compiled into the game that imports them."""
