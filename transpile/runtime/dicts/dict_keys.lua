-- dict.keys()
do
  local Keys = set_like(dict_view("dict_keys", function(key) return key end))

  function Keys.__contains__(view, key)
    return dict_contains(view.dict, key)
  end

  function dict_keys(dict)
    return setmetatable({ dict = dict }, Keys)
  end
end
