-- Errors travel as text, so that an uncaught one reads well on the device's error screen.
-- This holds the exception that the latest such text stands for, and counts the `try` blocks that are open.
in_flight = { exception = false, text = "", tries = 0 }
