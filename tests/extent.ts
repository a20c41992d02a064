/** Whether this is `npm run test:release`, which adds to the gate all that only repeats it. */
export const IS_RELEASE = process.env.TEST_EXTENT === "release";
