"""Rewrites a program with only `if` and `while`, since Brainfuck cannot jump."""

from dataclasses import replace

from wordsmoke.compiler import ir


def structured(body: ir.Body) -> ir.Body:
    """`body` with no `Block`, `Leave` or `For`."""
    return tuple(result for statement in body for result in _structured(statement))


def _structured(statement: ir.Statement) -> ir.Body:
    match statement:
        case ir.If(_, body, otherwise):
            return (replace(statement, body=structured(body), otherwise=structured(otherwise)),)
        case ir.While(_, body):
            return (replace(statement, body=structured(body)),)
        case ir.For():
            return _counted(statement)
        case ir.Block(label, body):
            return _Exits(label, statement.at).removed(structured(body))
    return (statement,)


def _counted(loop: ir.For) -> ir.Body:
    """A loop that counts its remaining turns down, which Brainfuck tests for nothing."""
    at, counter, body = loop.at, loop.counter, structured(loop.body)
    left = ir.Var(f"turns of {counter.name}")
    start: ir.Body = ()
    if counter.name in ir.used(*body):
        start = (ir.Assign(counter, loop.start, at=at),)
        body = (*body, _add(counter, loop.step, at))
    low, high = ir.span(loop)
    if not (isinstance(low, ir.Const) and isinstance(high, ir.Const)):
        return (*_turns(left, low, high, abs(loop.step), at), *start, _down(left, body, at))
    turns = len(range(low.value, high.value, abs(loop.step)))
    if turns == ir.BYTE:  # one more than a cell holds, so 16 times 16
        turns, inner = 16, ir.Var(f"inner {left.name}")
        body = (ir.Assign(inner, ir.Const(16), at=at), _down(inner, body, at))
    return (ir.Assign(left, ir.Const(turns), at=at), *start, _down(left, body, at))


def _turns(left: ir.Var, low: ir.Expr, high: ir.Expr, step: int, at: ir.Place) -> ir.Body:
    turns = distance = ir.binary("-", high, low)
    if step > 1:
        beyond_first = ir.Binary("-", distance, ir.ONE)  # a byte, wherever it is worked out
        turns = ir.binary("//", beyond_first, ir.Const(step))
        turns = ir.binary("+", turns, ir.ONE)
    count = ir.Assign(left, turns, at=at)
    if turns == high:
        return (count,)
    return ir.Assign(left, ir.ZERO, at=at), ir.If(ir.compare("<", low, high), (count,), at=at)


def _down(left: ir.Var, body: ir.Body, at: ir.Place) -> ir.While:
    return ir.While(ir.truth(left), (_add(left, -1, at), *body), at=at)


def _add(variable: ir.Var, amount: int, at: ir.Place) -> ir.Assign:
    return ir.Assign(variable, ir.binary("+", variable, ir.Const(amount)), at=at)


class _Exits:
    """Turns the jumps out of one block into tests of a flag, where branches will not do."""

    def __init__(self, label: int, at: ir.Place) -> None:
        self.leave, self.at = ir.Leave(label), at
        self.going = ir.Var(f"in block {label}")
        self.stop = _add(self.going, -1, at)

    def removed(self, body: ir.Body) -> ir.Body:
        body = self._body(body, last=True)
        flagged = self.going.name in ir.used(*body)
        return (ir.Assign(self.going, ir.ONE, at=self.at), *body) if flagged else body

    def _body(self, body: ir.Body, *, last: bool) -> ir.Body:
        """`last` says that the block ends with `body`, so that nobody would read the flag."""
        if self.leave.label == ir.STOPPED:
            return self._in_runs(body)
        for position, statement in enumerate(body):
            if not self._may_leave(statement):
                continue
            statement, rest = _absorbing(statement, body[position + 1 :])
            done = (*body[:position], *self._statement(statement, last=last and not rest))
            if rest:
                return *done, ir.If(ir.truth(self.going), self._body(rest, last=last), at=self.at)
            return done
        return body

    def _may_leave(self, statement: ir.Statement) -> bool:
        match statement:
            case ir.If(_, body, otherwise):
                return any(map(self._may_leave, body + otherwise))
            case ir.While(_, body):
                return any(map(self._may_leave, body))
        return statement == self.leave

    def _in_runs(self, body: ir.Body) -> ir.Body:
        """A program may have hundreds of checks, so what follows each is not nested in the last."""
        runs: list[list[ir.Statement]] = [[]]
        for statement in body:
            if self._may_leave(statement):
                runs[-1] += self._statement(statement, last=False)
                runs.append([])
            else:
                runs[-1].append(statement)
        later = (ir.If(ir.truth(self.going), tuple(run), at=run[0].at) for run in runs[1:] if run)
        return *runs[0], *later

    def _statement(self, statement: ir.Statement, *, last: bool) -> ir.Body:
        match statement:
            case ir.While(test, body):
                test = ir.logic("and", ir.truth(self.going), test)
                return (ir.While(test, self._body(body, last=False), at=statement.at),)
            case ir.If(test, body, otherwise):
                body, otherwise = self._body(body, last=last), self._body(otherwise, last=last)
                if otherwise == (self.stop,):
                    test, body, otherwise = ir.negate(test), otherwise, body
                if body == (self.stop,) and otherwise:  # stop anyway and restart: no `else`
                    going_on = (_add(self.going, 1, statement.at), *otherwise)
                    stop = replace(self.stop, at=statement.at)
                    return stop, ir.If(ir.negate(test), going_on, at=statement.at)
                return (ir.If(test, body, otherwise, at=statement.at),)
        return () if last else (replace(self.stop, at=statement.at),)


def _absorbing(statement: ir.Statement, rest: ir.Body) -> tuple[ir.Statement, ir.Body]:
    """What follows `if ...: break` is really its `else`."""
    if _always_leaves((statement,)):
        return statement, ()
    if isinstance(statement, ir.If) and _always_leaves(statement.body):
        return replace(statement, otherwise=statement.otherwise + rest), ()
    if isinstance(statement, ir.If) and _always_leaves(statement.otherwise):
        return replace(statement, body=statement.body + rest), ()
    return statement, rest


def _always_leaves(body: ir.Body) -> bool:
    match body:
        case (*_, ir.If(_, first, second)):
            return _always_leaves(first) and _always_leaves(second)
    return bool(body) and isinstance(body[-1], ir.Leave)
