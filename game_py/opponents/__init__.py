"""The computer's five levels. Nothing here can reach the table: an opponent is told of each flip."""
