const STATIC_LAYER = 0;
const MOVING_LAYER = 1;

function createSystem(Jolt) {
  const pairs = new Jolt.ObjectLayerPairFilterTable(2);
  pairs.EnableCollision(STATIC_LAYER, MOVING_LAYER);
  const broadPhase = new Jolt.BroadPhaseLayerInterfaceTable(2, 2);
  for (const layer of [STATIC_LAYER, MOVING_LAYER])
    broadPhase.MapObjectToBroadPhaseLayer(layer, new Jolt.BroadPhaseLayer(layer));
  const settings = new Jolt.JoltSettings();
  settings.mMaxWorkerThreads = 0;
  settings.mObjectLayerPairFilter = pairs;
  settings.mBroadPhaseLayerInterface = broadPhase;
  settings.mObjectVsBroadPhaseLayerFilter = new Jolt.ObjectVsBroadPhaseLayerFilterTable(broadPhase, 2, pairs, 2);
  return new Jolt.JoltInterface(settings);
}

function sharedSettings(Jolt, { nodes, edges, tets, hull }) {
  const shared = new Jolt.SoftBodySharedSettings();
  const vertex = new Jolt.SoftBodySharedSettingsVertex();
  for (let at = 0; at < nodes.length; at += 3) {
    vertex.mPosition = new Jolt.Float3(...nodes.subarray(at, at + 3));
    shared.mVertices.push_back(vertex);
  }
  for (let at = 0; at < edges.length; at += 2)
    shared.mEdgeConstraints.push_back(new Jolt.SoftBodySharedSettingsEdge(edges[at], edges[at + 1], 1e-4));
  for (let at = 0; at < tets.length; at += 4)
    shared.mVolumeConstraints.push_back(new Jolt.SoftBodySharedSettingsVolume(...tets.subarray(at, at + 4), 0));
  for (let at = 0; at < hull.length; at += 3)
    shared.AddFace(new Jolt.SoftBodySharedSettingsFace(...hull.subarray(at, at + 3), 0));
  shared.CalculateEdgeLengths();
  shared.CalculateVolumeConstraintVolumes();
  shared.Optimize();
  return shared;
}

/** The same mesh as a Jolt soft body, dropped on a floor. */
export function joltCube(Jolt, shape, height) {
  const jolt = createSystem(Jolt);
  const bodies = jolt.GetPhysicsSystem().GetBodyInterface();
  const upright = Jolt.Quat.prototype.sIdentity();
  const slab = new Jolt.BoxShape(new Jolt.Vec3(50, 1, 50));
  const floor = new Jolt.BodyCreationSettings(
    slab,
    new Jolt.RVec3(0, -1, 0),
    upright,
    Jolt.EMotionType_Static,
    STATIC_LAYER,
  );
  bodies.CreateAndAddBody(floor, Jolt.EActivation_DontActivate);
  const settings = new Jolt.SoftBodyCreationSettings(
    sharedSettings(Jolt, shape),
    new Jolt.RVec3(0, height, 0),
    upright,
    MOVING_LAYER,
  );
  settings.mNumIterations = 10;
  settings.mAllowSleeping = false;
  const body = bodies.CreateSoftBody(settings);
  bodies.AddBody(body.GetID(), Jolt.EActivation_Activate);
  const motion = Jolt.castObject(body.GetMotionProperties(), Jolt.SoftBodyMotionProperties);
  return {
    step: () => jolt.Step(1 / 60, 1),
    heightOf: (node) => body.GetPosition().GetY() + motion.GetVertex(node).mPosition.GetY(),
  };
}
