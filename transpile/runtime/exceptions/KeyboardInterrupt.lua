KeyboardInterrupt = class("KeyboardInterrupt", BaseException)
