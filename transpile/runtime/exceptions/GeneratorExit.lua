GeneratorExit = class("GeneratorExit", BaseException)
