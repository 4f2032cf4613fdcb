SystemExit = class("SystemExit", BaseException)
