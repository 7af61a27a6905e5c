/** A class that a person has told of. It is learned from its name and description, even with no examples. */
export interface ListedClass {
  /** Its name, or path. */
  name: string;
  /** What belongs in it. It may be empty. */
  description: string;
}
