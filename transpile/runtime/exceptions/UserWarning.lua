UserWarning = class("UserWarning", Warning)
