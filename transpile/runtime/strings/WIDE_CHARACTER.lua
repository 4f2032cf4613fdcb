-- The pattern of one character beyond ASCII.
WIDE_CHARACTER = "[\194-\244][\128-\191]*"
