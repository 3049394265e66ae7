// What is due when: a binary heap of plain records, earliest first, and among equals the one that was added first.

export interface Appointment {
  /** In seconds. */
  due: number;
  order: number;
  /** Its place in the heap, or -1 while it is not in one. */
  place: number;
}

export interface Agenda<Entry extends Appointment> {
  readonly heap: Entry[];
  added: number;
}

export function createAgenda<Entry extends Appointment>(): Agenda<Entry> {
  return { heap: [], added: 0 };
}

function precedes(one: Appointment, other: Appointment): boolean {
  return one.due < other.due || (one.due === other.due && one.order < other.order);
}

function put(heap: Appointment[], entry: Appointment, place: number): void {
  heap[place] = entry;
  entry.place = place;
}

function settle(heap: Appointment[], entry: Appointment, from: number): void {
  let place = from;
  while (place > 0 && precedes(entry, heap[(place - 1) >> 1])) {
    put(heap, heap[(place - 1) >> 1], place);
    place = (place - 1) >> 1;
  }
  for (let child = 2 * place + 1; child < heap.length; child = 2 * place + 1) {
    if (child + 1 < heap.length && precedes(heap[child + 1], heap[child])) child++;
    if (!precedes(heap[child], entry)) break;
    put(heap, heap[child], place);
    place = child;
  }
  put(heap, entry, place);
}

export function cancel<Entry extends Appointment>({ heap }: Agenda<Entry>, entry: Entry): void {
  if (entry.place < 0) return;
  const last = heap.pop() as Entry;
  if (last !== entry) settle(heap, last, entry.place);
  entry.place = -1;
}

/** Moves it, if it is there already. */
export function schedule<Entry extends Appointment>(agenda: Agenda<Entry>, entry: Entry, due: number): void {
  cancel(agenda, entry);
  entry.due = due;
  entry.order = agenda.added++;
  settle(agenda.heap, entry, agenda.heap.push(entry) - 1);
}

/** Takes out the earliest, if it is due by then. */
export function takeDue<Entry extends Appointment>(agenda: Agenda<Entry>, time: number): Entry | undefined {
  const first = agenda.heap[0];
  if (!first || first.due > time) return undefined;
  cancel(agenda, first);
  return first;
}
