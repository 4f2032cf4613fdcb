RuntimeWarning = class("RuntimeWarning", Warning)
