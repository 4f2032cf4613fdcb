"""The py2pdx compiler and its command line."""
