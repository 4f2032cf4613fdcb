-- The one object that stands as the key for all that equal x. It is a copy, since x may change once
-- it is in no dict, and it lives as long as any of the objects that it stands for.
do
  local buckets = setmetatable({}, { __mode = "v" })
  local anchors = setmetatable({}, { __mode = "k" })

  function representative(x, hashed)
    local bucket = buckets[hashed] or {}
    buckets[hashed], anchors[x] = bucket, bucket
    for i = 1, #bucket do
      if same(bucket[i], x) then return bucket[i] end
    end
    local copy = {}
    for name, value in next, x do copy[name] = value end
    if not eq(setmetatable(copy, getmetatable(x)), x) then copy = x end
    bucket[#bucket + 1] = copy
    return copy
  end
end
