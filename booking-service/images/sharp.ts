import sharp from 'sharp';

// Photos are worked on side by side, one thread each, and none is opened twice.
sharp.concurrency(1);
sharp.cache(false);

export { sharp };
