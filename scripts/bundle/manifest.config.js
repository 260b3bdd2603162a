/** For the analyser, which would otherwise write the path of its raw output into package.json. */
export default { packagejson: false };
