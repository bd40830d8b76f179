// What a server on a teacher's own laptop tells the page that is open on that laptop.

export interface LaptopStatus {
  /** The addresses at which other devices may reach it, likeliest first. There are none if it has no network. */
  addresses: string[];
  /** The address at which another device last passed the check, and how many times any has. */
  confirmed: string | null;
  arrivals: number;
}

/** The answer to a device that has opened the check. */
export interface CheckResult {
  isLaptopItself: boolean;
}
