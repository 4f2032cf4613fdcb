-- Stands for None where nil cannot be stored: in dicts, and as an iterator's item.
NONE = {}
