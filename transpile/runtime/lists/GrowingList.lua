-- A list that is never assigned to by index, so that appending is a plain store.
GrowingList = { __kind = "list", __sequence = true, __index = List.__index }
