-- The pattern of one character of UTF-8.
CHARACTER = "[^\128-\191][\128-\191]*"
