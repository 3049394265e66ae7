// A script with each thing that JASS has.
type token extends handle
native Pause takes nothing returns nothing
constant native Measure takes string text, real scale returns integer

globals
  constant integer SIZE = 0x10 + 010 + $a + 'a' - 'hfoo' / 1751543663
  real level = .5 * SIZE
  string greeting = "two\nlines\\" + null
  boolean isReady
  token array tokens
  integer array counts
  real array weights
  string array words
  code action = null
endglobals

constant function half takes real value returns real
  return value / 2.
endfunction

function numberOf takes string text returns integer
  return text
  return 0
endfunction

function slowSum takes integer depth returns integer
  if depth <= 0 then
    call Pause()
    return 1
  endif
  return depth * 3 + slowSum(depth - 1) % 7
endfunction

function fill takes nothing returns nothing
  local integer index = 0
  local integer array squares
  local string text
  loop
    exitwhen index >= SIZE or index > 20 and not (level == 3)
    set squares[index] = index * -index
    if index == 2 then
      set weights[index] = half(squares[index])
    elseif index != 5 and slowSum(2) > 0 then
      set counts[slowSum(1)] = Measure(greeting, index) + slowSum(index)
    else
      set text = greeting + "!"
      set words[numberOf(text)] = text
    endif
    debug call Pause()
    set index = index + 1
  endloop
endfunction

function main takes nothing returns nothing
  set isReady = tokens[0] == null
  set action = function fill
  set level = level + 1
  if isReady then
    call fill()
  endif
endfunction
