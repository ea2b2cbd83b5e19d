// Phaser 3 has no Mesh2D and no two-colour tint. This implements the parts of both that a batch
// needs.

import * as Phaser from "phaser";

type TransformMatrix = Phaser.GameObjects.Components.TransformMatrix;

// These parts of Phaser 3 are not in Phaser 4's types.
interface Pipeline {
  shouldFlush(vertexCount: number): boolean;
  flush(): void;
  setGameObject(gameObject: object): number;
  batchVert(
    ...vertex: [
      x: number,
      y: number,
      u: number,
      v: number,
      unit: number,
      effect: number,
      tint: number,
    ]
  ): void;
}

interface Renderer {
  game: Phaser.Game;
  pipelines: {
    get(name: string): Pipeline | undefined;
    add(name: string, pipeline: Pipeline): Pipeline;
    set(pipeline: Pipeline, gameObject: object): Pipeline;
  };
}

const PIPELINE = "posekiln-two-color";

// The dark colour travels as the tint effect: a float holds 24 bits exactly.
const vertShader = `
  precision highp float;
  uniform mat4 uProjectionMatrix;
  attribute vec2 inPosition;
  attribute vec2 inTexCoord;
  attribute float inTexId;
  attribute float inTintEffect;
  attribute vec4 inTint;
  varying vec2 outTexCoord;
  varying float outTexId;
  varying vec4 outLight;
  varying vec3 outDark;
  void main() {
    gl_Position = uProjectionMatrix * vec4(inPosition, 1.0, 1.0);
    outTexCoord = inTexCoord;
    outTexId = inTexId;
    outLight = inTint.bgra;
    outDark = mod(floor(inTintEffect / vec3(65536.0, 256.0, 1.0)), 256.0) / 255.0;
  }`;

const fragShader = `
  precision highp float;
  uniform sampler2D uMainSampler[%count%];
  varying vec2 outTexCoord;
  varying float outTexId;
  varying vec4 outLight;
  varying vec3 outDark;
  void main() {
    vec4 texture;
    %forloop%
    vec3 color = texture.rgb * outLight.rgb + (texture.a - texture.rgb) * outDark;
    gl_FragColor = vec4(color, texture.a) * outLight.a;
  }`;

export class MeshOf3 extends Phaser.GameObjects.Image {
  /** x, y, u and v of each. */
  vertices: number[] = [];
  /** Three vertices of each triangle, then a 0. */
  indices: number[] = [];
  tint2 = 0;

  constructor(scene: Phaser.Scene, x: number, y: number, texture: string) {
    super(scene, x, y, texture); // an Image would take Mesh2D's next argument for a frame
  }

  renderWebGL(
    renderer: Renderer,
    mesh: this,
    camera: Phaser.Cameras.Scene2D.Camera,
    parent?: TransformMatrix,
  ) {
    const { vertices, indices, tint2 } = mesh;
    const pipeline = renderer.pipelines.set(pipelineOf(renderer), mesh);
    const { calc } = Phaser.GameObjects.GetCalcMatrix(mesh, camera, parent);
    const { getTintAppendFloatAlpha } = Phaser.Renderer.WebGL.Utils;
    // A container fades its children by their corners' alphas, and leaves `alpha` alone.
    const tint = getTintAppendFloatAlpha(mesh.tintTopLeft, mesh.alphaTopLeft * camera.alpha);
    camera.addToRenderList(mesh);
    let unit = pipeline.setGameObject(mesh);
    for (let first = 0; first < indices.length; first += 4) {
      if (pipeline.shouldFlush(3)) {
        pipeline.flush();
        unit = pipeline.setGameObject(mesh);
      }
      for (let corner = first; corner < first + 3; corner++) {
        const at = 4 * indices[corner];
        const [x, y] = [vertices[at], vertices[at + 1]];
        pipeline.batchVert(
          calc.getX(x, y),
          calc.getY(x, y),
          vertices[at + 2],
          vertices[at + 3],
          unit,
          tint2,
          tint,
        );
      }
    }
  }
}

function pipelineOf({ game, pipelines }: Renderer): Pipeline {
  const known = pipelines.get(PIPELINE);
  if (known) return known;
  const { Pipelines } = Phaser.Renderer.WebGL as unknown as {
    Pipelines: { MultiPipeline: new (config: object) => Pipeline };
  };
  return pipelines.add(PIPELINE, new Pipelines.MultiPipeline({ game, vertShader, fragShader }));
}
