TypeError = class("TypeError", Exception)
