-- Calls whose arguments can only be matched with the parameters at run time.
--
-- A signature is a table: the function's name, how many arguments it has been given already (`self`), the types of
-- its `*args` and its `**kwargs` or false, and then its parameters. A parameter is its name, its type, how it may
-- be given ("position", "either", "keyword" or "packed") and what stands for it when left out ("nil" or "ABSENT").

-- The signature of each function that is used as a value, in a program that has such calls.
signatures = setmetatable({}, { __mode = "k" })

-- Records a function's signature. For a builtin, it is that of a helper which takes keywords too.
function signed(f, signature, helper)
  signatures[f], signature.helper = signature, helper
  return f
end

-- The metatable of the keywords that follow the `*args` of a function that takes both.
Keywords = {}

-- Marks a dict as such keywords.
function pack_keywords(keywords)
  return setmetatable({ keywords }, Keywords)
end

-- Takes the keywords off the end of a function's `*args`.
function unpack_keywords(args)
  local last = rawget(args, args.n - 1)
  if getmetatable(last) ~= Keywords then return dict_new() end
  args[args.n - 1], args.n = nil, args.n - 1
  return last[1]
end

-- Takes one keyword out, or gives the default.
function take_keyword(keywords, name, default)
  local value = keywords[name]
  if value == nil then return default end
  dict_delitem(keywords, name)
  return unboxed(value)
end

-- Adds `**mapping` to the keywords of a call.
function merge_keywords(keywords, mapping)
  if kind_of(mapping) ~= "dict" then fail(TypeError, "argument after ** must be a mapping, not " .. type_name(mapping)) end
  for name, value in dict_walk(mapping) do
    if kind_of(name) ~= "str" then fail(TypeError, "keywords must be strings") end
    if keywords[name] ~= nil then fail(TypeError, "got multiple values for keyword argument '" .. name .. "'") end
    keywords[name] = value
  end
end

-- The list of Lua arguments for a call, each checked against its parameter. It may change `keywords`.
do
  local function refuse(signature, problem)
    fail(TypeError, signature[1] .. "() " .. problem)
  end

  local function check(signature, name, value, wanted)
    if misfit(value, wanted) then expect(value, wanted, signature[1] .. "() argument '" .. name .. "': ") end
    return type(wanted) == "table" and wanted[2] == "function" and as_callable(value) or value
  end

  local function too_many(signature, given)
    local least, most = signature[2], signature[2]
    for i = 5, #signature do
      local how, omitted = signature[i][3], signature[i][4]
      if how == "position" or how == "either" then most, least = most + 1, least + (omitted and 0 or 1) end
    end
    given = given + signature[2]
    refuse(signature, "takes " .. (least < most and "from " .. least .. " to " or "") .. most .. " positional argument"
      .. (most == 1 and least == 1 and "" or "s") .. " but " .. given .. (given == 1 and " was" or " were") .. " given")
  end

  local function too_few(signature, names)
    local n = #names
    local listed = table.concat(names, ", ", 1, n - 1) .. (n > 2 and ", and " or n > 1 and " and " or "") .. names[n]
    refuse(signature, "missing " .. n .. " required " .. names.how .. " argument" .. (n > 1 and "s: " or ": ") .. listed)
  end

  function bind(signature, args, keywords)
    local rest, others = signature[3], signature[4]
    local values, n, count, used, packed, missing = {}, 0, 0, 0, nil, nil
    for i = 5, #signature do
      local name, wanted, how, omitted = table.unpack(signature[i])
      local is_positional = how == "position" or how == "either"
      local is_named = keywords and how ~= "position" and keywords[name] ~= nil
      local value, is_given = nil, true
      if is_positional and used < args.n then
        if is_named then refuse(signature, "got multiple values for argument '" .. name .. "'") end
        value, used = check(signature, name, args[used], wanted), used + 1
      elseif is_named then
        value = check(signature, name, take_keyword(keywords, name), wanted)
      elseif omitted == "ABSENT" and how ~= "packed" then
        value = ABSENT
      else
        is_given, how = false, how == "packed" and how or nil
        local form = is_positional and "positional" or "keyword-only"
        missing = missing or not omitted and { how = form }
        if not omitted and missing.how == form then missing[#missing + 1] = "'" .. name .. "'" end
      end
      if how ~= "packed" then
        values[count], count = value, count + 1
        if is_given then n = count end
      elseif is_given then
        packed = packed or dict_new()
        packed[name] = boxed(value)
      end
    end
    if keywords and keywords[ORDER].n > 0 then
      packed = packed or dict_new()
      for name, value in dict_walk(keywords) do
        if not others then refuse(signature, "got an unexpected keyword argument '" .. name .. "'") end
        packed[name] = boxed(check(signature, name, unboxed(value), others))
      end
    end
    if used < args.n and not rest then too_many(signature, args.n) end
    if missing then too_few(signature, missing) end
    for i = used, args.n - 1 do
      values[count], count = check(signature, i + 1, args[i], rest), count + 1
      n = count
    end
    if packed then values[count], n = rest and pack_keywords(packed) or packed, count + 1 end
    values.n = n
    return setmetatable(values, List)
  end
end

-- A function, or what makes the instances of a class.
function as_callable(f)
  if not is_class(f) then return f end
  return rawget(f, "__construct") or constructor_of(f, "__construct")
end

-- Calls a value with a list of arguments, and with a dict of keywords or nil.
function call_any(f, args, keywords)
  f = as_callable(f)
  if type(f) ~= "function" then
    local method = class_of(f).__called
    if not method then fail(TypeError, "'" .. type_name(f) .. "' object is not callable") end
    return (method(f, spread(bind(signatures[method], args, keywords))))
  end
  local signature = signatures[f]
  if type(signature) == "function" then return (signature(args, keywords)) end -- a partial's
  if signature then return ((signature.helper or f)(spread(bind(signature, args, keywords)))) end
  if keywords and keywords[ORDER].n > 0 then
    not_implemented("the parameters of this function are not known here: call it from a lambda")
  end
  return (f(spread(args)))
end

-- `object.__init__`, which ends a chain of `super().__init__(**options)`.
function no_arguments(args, keywords)
  if args.n > 0 or keywords and keywords[ORDER].n > 0 then
    fail(TypeError, "object.__init__() takes exactly one argument (the instance to initialize)")
  end
end
