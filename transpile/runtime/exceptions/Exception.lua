Exception = class("Exception", BaseException)
