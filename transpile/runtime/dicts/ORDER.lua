-- The key under which a dict or set keeps its records. Python's True is stored as 1, so `true` is free.
-- They are: the keys in order from 1 (false where one was deleted), their number `n`, and `originals` by key.
ORDER = true
