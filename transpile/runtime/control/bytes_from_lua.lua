-- A string from the SDK as bytes.
function bytes_from_lua(data)
  return data and "\xFF" .. data
end
