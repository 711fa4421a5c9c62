// What JavaScript does for the kernel.

/** Those of these moves that cross no closed edge. */
export declare function throughOpenEdges(cell: i32, moves: i32): i32;

export declare function isEnd(cell: i32): boolean;

/** Both return the bucket of the lowest priority, or 0. */
export declare function addBucket(bucket: usize, priority: f64): usize;
export declare function dropLowestBucket(): usize;

/** Throws. */
export declare function outOfMemory(): void;
