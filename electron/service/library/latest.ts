/** Keeps the last thing made, so that asking for it again, even before it is ready, costs nothing. */
export class Latest<T> {
  private last?: { key: string; value: Promise<T> };

  get isEmpty(): boolean {
    return !this.last;
  }

  forget(): void {
    this.last = undefined;
  }

  get(key: string, make: () => Promise<T>): Promise<T> {
    if (this.last?.key !== key) {
      const made = (this.last = { key, value: make() });
      made.value.catch(() => this.last === made && (this.last = undefined));
    }
    return this.last.value;
  }
}
