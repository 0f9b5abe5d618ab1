export const APPROACHES = ['volatile', 'calculating', 'slick', 'stalwart', 'alien'] as const;
export const DISTANCES = ['neighbors', 'local', 'distant', 'remote', 'extreme'] as const;
/** `contact` is the first kilometre of Short range, which is as far as a tether reaches. */
export const SHIP_RANGES = ['contact', 'short', 'medium', 'long'] as const;
export const GEAR_STATUSES = ['ready', 'damaged', 'discharged', 'overheated', 'expended'] as const;
