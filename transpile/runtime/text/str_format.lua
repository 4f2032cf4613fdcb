-- str.format(*values)
function str_format(template, ...)
  return fill_template(template, tuple_of(...))
end
