-- Suspends a generator. Resuming passes the generator itself, then the value sent, then an exception thrown.
yield = coroutine.yield
