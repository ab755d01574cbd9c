// The engine builds shader programs as it starts, and the game draws with only some. Here each waits for its first draw.

/**
 * @typedef {object} Waiting
 * @property {string[]} names The uniform blocks that were asked for. A position here stands in for an index.
 * @property {(() => void)[]} bindings
 */

/** Takes over the calls with which the engine builds a program, in the order in which it makes them. */
export function buildShadersWhenNeeded() {
  const all = WebGL2RenderingContext.prototype;
  const { shaderSource, compileShader, deleteShader, linkProgram, useProgram } = all;
  const { getUniformLocation, getUniformBlockIndex, getProgramParameter, getProgramInfoLog, getShaderInfoLog } = all;
  const { uniform1i, uniformBlockBinding } = all;
  /** @type {WeakMap<WebGLProgram, Waiting>} */
  const waiting = new WeakMap();
  /** @type {WeakMap<WebGLShader, string>} */
  const sources = new WeakMap();
  /** @type {WebGLProgram | null} */
  let current = null;

  /** @param {WebGL2RenderingContext} gl */
  function buildCurrent(gl) {
    const bindings = current && waiting.get(current)?.bindings;
    if (!current || !bindings) return;
    waiting.delete(current);
    const shaders = gl.getAttachedShaders(current) ?? [];
    for (const shader of shaders) {
      shaderSource.call(gl, shader, sources.get(shader) ?? "");
      compileShader.call(gl, shader);
    }
    linkProgram.call(gl, current);
    if (!getProgramParameter.call(gl, current, gl.LINK_STATUS) && !gl.isContextLost()) {
      console.error(getProgramInfoLog.call(gl, current), ...shaders.map((shader) => getShaderInfoLog.call(gl, shader)));
    }
    shaders.forEach((shader) => deleteShader.call(gl, shader));
    useProgram.call(gl, current);
    bindings.forEach((bind) => bind());
  }

  all.shaderSource = (shader, source) => void sources.set(shader, source);
  all.compileShader = all.deleteShader = () => {};
  all.getShaderParameter = all.getProgramParameter = () => true;
  // Each answer would wait for the driver, and the engine's buffers are for cameras, which the game does not use.
  all.checkFramebufferStatus = () => all.FRAMEBUFFER_COMPLETE;
  all.getShaderInfoLog = all.getProgramInfoLog = () => "";
  all.linkProgram = (program) => void waiting.set(program, { names: [], bindings: [] });
  all.getUniformLocation = (program, name) => ({ program, name });
  all.getUniformBlockIndex = (program, name) => (waiting.get(program)?.names.push(name) ?? 0) - 1;
  all.useProgram = function (program) {
    current = program;
    if (!program || !waiting.has(program)) useProgram.call(this, program);
  };
  all.uniform1i = function (location, value) {
    const { program, name } = /** @type {{ program: WebGLProgram, name: string }} */ (location);
    waiting.get(program)?.bindings.push(() => uniform1i.call(this, getUniformLocation.call(this, program, name), value));
  };
  all.uniformBlockBinding = function (program, position, binding) {
    const name = waiting.get(program)?.names[position] ?? "";
    waiting.get(program)?.bindings.push(() => {
      const index = getUniformBlockIndex.call(this, program, name);
      if (index !== this.INVALID_INDEX) uniformBlockBinding.call(this, program, index, binding);
    });
  };
  for (const name of /** @type {const} */ (["drawElements", "drawElementsInstanced"])) {
    const draw = all[name];
    all[name] = function (/** @type {number[]} */ ...values) {
      buildCurrent(this);
      Reflect.apply(draw, this, values);
    };
  }
}
