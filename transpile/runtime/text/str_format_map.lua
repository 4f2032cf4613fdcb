-- str.format_map(mapping)
function str_format_map(template, mapping)
  return fill_template(template, nil, mapping)
end
