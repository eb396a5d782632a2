"""Statements on the tape."""

from wordsmoke.compiler import ir
from wordsmoke.compiler.brainfuck.expressions import Expressions, needs_flag
from wordsmoke.compiler.brainfuck.idioms import Division
from wordsmoke.compiler.brainfuck.tape import (
    Add,
    Cell,
    Clear,
    Idiom,
    Line,
    Loop,
    Ops,
    Say,
    if_flag,
    move,
    output,
)
from wordsmoke.compiler.sums import terms


class Statements(Expressions):
    def program(self, body: ir.Body) -> Ops:
        return [*self.arrays.initialise(), *self._body(body)]

    def _body(self, body: ir.Body) -> Ops:
        return [op for each in body for op in (Line(each.at.line), *self._statement(each))]

    def _inside(self, statement: ir.Statement, body: ir.Body) -> Ops:
        return [*self._body(body), Line(statement.at.line)]

    def _statement(self, statement: ir.Statement) -> Ops:
        match statement:
            case ir.Assign(target, value):
                return self._assign(target, value)
            case ir.Read(target):
                return self._read(self.variable(target))
            case ir.Write(value, decimal):
                return self._write_number(value) if decimal else self._write(value)
            case ir.Text(text):
                return [Say(text.encode())]
            case ir.If():
                return self._if(statement)
            case ir.While():
                return self._while(statement)
        raise AssertionError(f"{statement} should have been rewritten")

    def _assign(self, target: ir.Var | ir.Item, value: ir.Expr) -> Ops:
        if isinstance(target, ir.Var):
            return self._assign_cell(target, self.variable(target), value)
        if cell := self.home(target):
            return self._assign_cell(target, cell, value)
        operands = self.put_all({self.arrays.cargo: value, self.arrays.port: target.index})
        return [*operands, self.arrays.store(target.array)]

    def _assign_cell(self, target: ir.Var | ir.Item, cell: Cell, value: ir.Expr) -> Ops:
        others = terms(value, wrapping=True)
        factor = others.pop(target, 0)
        if factor in (0, 1) and ir.name_of(target) not in ir.used(*others):
            return self.add_terms(others, cell) if factor else [Clear(cell), *self.put(value, cell)]
        result = self.cell()
        return [*self.put(value, result), Clear(cell), move(result, (cell, 1))]

    def _read(self, cell: Cell) -> Ops:
        """At the end of input a cell becomes 0 or -1, or stays as it was. All three give 0 here."""
        typed = self.cell()
        read = Idiom(typed, ",+", frozenset([typed]), fills=frozenset([typed]))
        keep = Loop(typed, [Add(typed, -1), move(typed, (cell, 1))], once=True)
        return [Clear(cell), read, keep]

    def _write(self, value: ir.Expr) -> Ops:
        if home := self.home(value):
            return [output(home)]
        cell = self.cell()
        return [*self.put(value, cell), output(cell), Clear(cell)]

    def _write_number(self, value: ir.Expr) -> Ops:
        units = Division(self)
        return [*self.put(value, units.dividend), *self._digits(units, 3)]

    def _digits(self, row: Division, most: int) -> Ops:
        """Write the row's dividend, which has at `most` so many digits."""
        if most == 2:
            leading = self._digit(row.quotient)
        else:
            tens = Division(self)
            leading = [move(row.quotient, (tens.dividend, 1)), *self._digits(tens, most - 1)]
        divide: Ops = [Add(row.divisor, 10), row.divide(), Clear(row.divisor)]
        return [*divide, Loop(row.quotient, leading, once=True), *self._digit(row.remainder)]

    def _digit(self, cell: Cell) -> Ops:
        return [*self.add(cell, ord("0")), output(cell), Clear(cell)]

    def _if(self, statement: ir.If) -> Ops:
        test, body, otherwise = statement.test, statement.body, statement.otherwise
        if not body or (otherwise and needs_flag(test)):
            test, body, otherwise = ir.negate(test), otherwise, body
        if not otherwise:
            return self.when(test, self._inside(statement, body)) if body else []
        flag = self.cell()
        first = self.when(test, [Add(flag, -1), *self._inside(statement, body)])
        return [Add(flag, 1), *first, if_flag(flag, self._inside(statement, otherwise))]

    def _while(self, loop: ir.While) -> Ops:
        body = self._inside(loop, loop.body)
        match loop.test:
            case ir.Compare("!=", subject, ir.Const(0)) if home := self.home(subject):
                return [Loop(home, body)]
        again = self.cell()
        turn = self.when(loop.test, [*body, Add(again, 1)])
        return [Add(again, 1), Loop(again, [Add(again, -1), *turn])]
