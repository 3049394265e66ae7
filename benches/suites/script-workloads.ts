// The same computations in JASS and in Lua, each as its own programmers would write it.

export interface Workload {
  readonly name: string;
  /** Each has a function `work`, which returns a number. */
  readonly jass: string;
  readonly lua: string;
}

export const WORKLOADS: readonly Workload[] = [
  {
    name: "integer loop",
    jass: `
      function work takes nothing returns integer
        local integer i = 0
        local integer sum = 0
        loop
          exitwhen i == 300000
          set sum = (sum * 31 + i / 3) % 65521
          set i = i + 1
        endloop
        return sum
      endfunction`,
    lua: `
      function work()
        local sum = 0
        for i = 0, 299999 do sum = (sum * 31 + i // 3) % 65521 end
        return sum
      end`,
  },
  {
    name: "calls",
    jass: `
      function fibonacci takes integer n returns integer
        if n < 2 then
          return n
        endif
        return fibonacci(n - 1) + fibonacci(n - 2)
      endfunction
      function work takes nothing returns integer
        return fibonacci(24)
      endfunction`,
    lua: `
      function fibonacci(n)
        if n < 2 then return n end
        return fibonacci(n - 1) + fibonacci(n - 2)
      end
      function work() return fibonacci(24) end`,
  },
  {
    name: "sieve in an array",
    jass: `
      globals
        integer array factor
      endglobals
      function work takes nothing returns integer
        local integer i = 2
        local integer j
        local integer primes = 0
        loop
          exitwhen i == 32768
          if factor[i] == 0 then
            set primes = primes + 1
            set j = i + i
            loop
              exitwhen j >= 32768
              set factor[j] = i
              set j = j + i
            endloop
          endif
          set i = i + 1
        endloop
        return primes
      endfunction`,
    lua: `
      factor = {}
      function work()
        local primes = 0
        for i = 2, 32767 do
          if not factor[i] then
            primes = primes + 1
            for j = i + i, 32767, i do factor[j] = i end
          end
        end
        return primes
      end`,
  },
  {
    // All its reals are exact in 32 bits, so both languages get the same sum.
    name: "missiles in arrays of reals",
    jass: `
      globals
        real array height
        real array speed
      endglobals
      function fly takes integer i returns boolean
        set speed[i] = speed[i] - 0.5
        set height[i] = height[i] + speed[i] * 0.25
        return height[i] < 0
      endfunction
      function work takes nothing returns integer
        local integer i = 0
        local integer steps = 0
        loop
          exitwhen i == 500
          set height[i] = i
          set speed[i] = 10
          loop
            exitwhen fly(i)
            set steps = steps + 1
          endloop
          set i = i + 1
        endloop
        return steps
      endfunction`,
    lua: `
      height, speed = {}, {}
      function fly(i)
        speed[i] = speed[i] - 0.5
        height[i] = height[i] + speed[i] * 0.25
        return height[i] < 0
      end
      function work()
        local steps = 0
        for i = 0, 499 do
          height[i], speed[i] = i, 10
          while not fly(i) do steps = steps + 1 end
        end
        return steps
      end`,
  },
];
