-- A table from the SDK as a dict. Its keys are sorted, since Lua's own order varies from run to run.
do
  local function comes_before(a, b)
    if type(a) == type(b) then return a < b end
    return type(a) < type(b)
  end

  function from_lua_dict(source)
    if source == nil then return nil end
    local keys, dict = {}, dict_new()
    for key in next, source do keys[#keys + 1] = key end
    table.sort(keys, comes_before)
    for i = 1, #keys do dict[keys[i]] = from_lua(source[keys[i]]) end
    return dict
  end
end
