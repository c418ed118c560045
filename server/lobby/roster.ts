import { ACCOUNT_LIMITS, type Online, type OnlineMember } from '../../schema/lobby.ts';

/** A process that has sent nothing for this many heartbeats is taken to be dead. */
const BEATS_OF_SILENCE = 3;

const BY_NAME = new Intl.Collator('en');

/** Who is online, as each process last reported its own connections. */
export class Roster {
  readonly #processes = new Map<string, { members: Map<string, OnlineMember>; silentBeats: number }>();

  /** All of one process's members. It returns whether they changed. */
  replace(process: string, members: OnlineMember[]): boolean {
    const hasChanged = JSON.stringify(this.membersAt(process)) !== JSON.stringify(members);
    this.#processes.set(process, { members: new Map(members.map((each) => [each.player, each])), silentBeats: 0 });
    return hasChanged;
  }

  /** One of a process's members, or null if they have left it. */
  update(process: string, player: string, member: OnlineMember | null): void {
    const members = this.#processes.get(process)?.members ?? new Map<string, OnlineMember>();
    if (member) members.set(player, member);
    else members.delete(player);
    this.#processes.set(process, { members, silentBeats: 0 });
  }

  /** Forgets processes that have fallen silent, and returns whether anyone went with them. */
  beat(): boolean {
    let hasLost = false;
    for (const [process, report] of this.#processes) {
      report.silentBeats += 1;
      if (report.silentBeats <= BEATS_OF_SILENCE) continue;
      this.#processes.delete(process);
      hasLost ||= report.members.size > 0;
    }
    return hasLost;
  }

  membersAt(process: string): OnlineMember[] {
    return [...(this.#processes.get(process)?.members.values() ?? [])];
  }

  memberAt(process: string, player: string): OnlineMember | undefined {
    return this.#processes.get(process)?.members.get(player);
  }

  has(player: string): boolean {
    return [...this.#processes.values()].some(({ members }) => members.has(player));
  }

  /** Someone with several pages open is listed once, as playing if any of them is. */
  get online(): Online {
    const everyone = new Map<string, OnlineMember>();
    for (const { members } of this.#processes.values())
      for (const [player, member] of members) if (!everyone.get(player)?.isPlaying) everyone.set(player, member);
    const members = [...everyone.values()].sort(
      (a, b) => Number(a.isPlaying) - Number(b.isPlaying) || BY_NAME.compare(a.name, b.name),
    );
    return { members: members.slice(0, ACCOUNT_LIMITS.listedOnline), count: members.length };
  }
}
