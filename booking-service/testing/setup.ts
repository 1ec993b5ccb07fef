import * as fc from 'fast-check';

// A fixed seed, so that a property that fails, fails for everyone. SEED tries other inputs.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 20270102) });
