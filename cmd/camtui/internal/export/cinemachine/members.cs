    // The rest gives the cameras their targets, their look and their priorities. Cinemachine moves them.

    [Tooltip("The player, with its origin at the feet. Tag it Player, or keep its layer out of Obstacles.")]
    public Transform Player;
    [Tooltip("What a camera collides with.")]
    public LayerMask Obstacles = 1;
    [Tooltip("By default, the main camera's. Its custom blends are replaced.")]
    public CinemachineBrain Brain;

    /// <summary>The look, in degrees: yaw 0 faces +Z and 90 faces +X, and positive pitch looks up.</summary>
    [System.NonSerialized] public float Yaw, Pitch;

    class Rig { public CinemachineCamera Camera; public bool AcceptsInput; public int Priority; }
    class Point { public Transform Anchor; public string[] Entities; public float Height, BasePitch, MinPitch, MaxPitch; public bool Steered; }
    class Chase { public Transform Anchor; public string Entity; public float BasePitch, Bank; public Vector3 SmoothTimes, Angles, Speeds; public bool Started; }
    class Preset { public string Name; public string[] Views; public int ViewPriority; public List<Ask> Claims = new List<Ask>(); }
    class Ask { public string Source, Rig; public int Priority; }
    class Volume { public string Source, Preset; public Bounds Bounds; public int Priority; }

    const string NamePrefix = "camtui ";
    readonly Dictionary<string, Rig> rigs = new Dictionary<string, Rig>();
    readonly Dictionary<string, Transform> targets = new Dictionary<string, Transform>();
    readonly List<CinemachineBlenderSettings.CustomBlend> blends = new List<CinemachineBlenderSettings.CustomBlend>();
    readonly List<Point> points = new List<Point>();
    readonly List<Chase> chases = new List<Chase>();
    readonly List<Preset> presets = new List<Preset>();
    readonly List<Volume> volumes = new List<Volume>();
    readonly List<Volume> entered = new List<Volume>();
    readonly HashSet<string> sources = new HashSet<string> { "device keyboard" };
    string view;
    float rootHeight;

    /// <summary>Turns the look by so many degrees, to the right and up.</summary>
    public void Steer(float right, float up)
    {
        foreach (var rig in rigs.Values)
        {
            if (!rig.AcceptsInput || !ReferenceEquals(rig.Camera, Brain.ActiveVirtualCamera))
                continue;
            Yaw = Mathf.DeltaAngle(0, Yaw + right);
            Pitch = Mathf.Clamp(Pitch + up, -90, 90);
            foreach (var point in points)
                if (point.Steered && point.Anchor == rig.Camera.Follow)
                    Pitch = ArmPitch(point) - point.BasePitch;
        }
    }

    /// <summary>Turns a source on or off: "state aim", "device gamepad", "lock_on" or "idle".</summary>
    public void Claim(string source, bool on)
    {
        if (on)
            sources.Add(source);
        else
            sources.Remove(source);
    }

    /// <summary>Picks the standing view, by its rig's name.</summary>
    public void SetView(string rig) { view = rig; }

    /// <summary>Says which object is an entity of the scene. The one that is locked on to is "locked".</summary>
    public void SetTarget(string entity, Transform target)
    {
        if (entity == "player")
            Player = target;
        targets[entity] = target;
    }

    void Start()
    {
        if (Brain == null)
            Brain = Camera.main.GetComponent<CinemachineBrain>();
        if (Brain == null)
            Brain = Camera.main.gameObject.AddComponent<CinemachineBrain>();
        Build();
        Brain.CustomBlends = ScriptableObject.CreateInstance<CinemachineBlenderSettings>();
        Brain.CustomBlends.CustomBlends = blends.ToArray();
        LateUpdate();
    }

    void LateUpdate()
    {
        targets["player"] = Player;
        foreach (var point in points)
            Move(point);
        foreach (var chase in chases)
            Turn(chase);
        if (Player != null)
            EnterVolumes();
        Rank();
    }

    float ArmPitch(Point point) { return Mathf.Clamp(Pitch + point.BasePitch, point.MinPitch, point.MaxPitch); }

    void Move(Point point)
    {
        var sum = Vector3.zero;
        var count = 0;
        foreach (var entity in point.Entities)
        {
            Transform target;
            if (!targets.TryGetValue(entity, out target) || target == null)
                continue;
            sum += target.position;
            count++;
        }
        point.Anchor.gameObject.SetActive(count > 0); // a group leaves out what is not active
        if (count > 0)
            point.Anchor.position = sum / count + Vector3.up * point.Height;
        if (point.Steered)
            point.Anchor.rotation = Quaternion.Euler(-ArmPitch(point), Yaw, 0);
    }

    void Turn(Chase chase)
    {
        Transform target;
        if (!targets.TryGetValue(chase.Entity, out target) || target == null)
            return;
        var body = target.eulerAngles;
        var goal = new Vector3(body.x - chase.BasePitch, body.y, Mathf.DeltaAngle(0, body.z) * chase.Bank);
        if (!chase.Started)
            chase.Angles = goal;
        chase.Started = true;
        if (Time.deltaTime > 0)
        {
            chase.Angles.x = Mathf.SmoothDampAngle(chase.Angles.x, goal.x, ref chase.Speeds.x, chase.SmoothTimes.x);
            chase.Angles.y = Mathf.SmoothDampAngle(chase.Angles.y, goal.y, ref chase.Speeds.y, chase.SmoothTimes.y);
            chase.Angles.z = Mathf.SmoothDampAngle(chase.Angles.z, goal.z, ref chase.Speeds.z, chase.SmoothTimes.z);
        }
        chase.Anchor.rotation = Quaternion.Euler(chase.Angles);
    }

    void EnterVolumes()
    {
        var feetToRoot = new Bounds(Player.position + Vector3.up * rootHeight / 2, Vector3.up * rootHeight);
        foreach (var volume in volumes)
        {
            var inside = volume.Bounds.Intersects(feetToRoot);
            if (!inside)
                entered.Remove(volume);
            else if (!entered.Contains(volume))
                entered.Add(volume);
            Claim(volume.Source, inside);
        }
    }

    // The preset of the highest volume that the player is in; on a tie, the last entered.
    Preset PresetInForce()
    {
        var chosen = presets[0];
        var highest = 0;
        foreach (var volume in entered)
            foreach (var preset in presets)
                if (preset.Name == volume.Preset && volume.Priority >= highest)
                {
                    chosen = preset;
                    highest = volume.Priority;
                }
        return chosen;
    }

    void Rank()
    {
        var preset = PresetInForce();
        foreach (var rig in rigs.Values)
            rig.Priority = 0;
        if (preset.Views.Length > 0)
            rigs[System.Array.IndexOf(preset.Views, view) >= 0 ? view : preset.Views[0]].Priority = preset.ViewPriority;
        foreach (var claim in preset.Claims)
            if (sources.Contains(claim.Source))
                rigs[claim.Rig].Priority = Mathf.Max(rigs[claim.Rig].Priority, claim.Priority);
        foreach (var rig in rigs.Values)
            rig.Camera.Priority = rig.Priority;
    }

    GameObject Child(string title)
    {
        var child = new GameObject(NamePrefix + title);
        child.transform.SetParent(transform, true);
        return child;
    }

    CinemachineCamera AddRig(string rig, bool acceptsInput)
    {
        var added = Child(rig).AddComponent<CinemachineCamera>();
        rigs[rig] = new Rig { Camera = added, AcceptsInput = acceptsInput };
        return added;
    }

    Transform Anchor(float height, params string[] entities)
    {
        var anchor = Child("Anchor").transform;
        points.Add(new Point { Anchor = anchor, Entities = entities, Height = height });
        return anchor;
    }

    Transform SteeredAnchor(float height, float basePitch, float minPitch, float maxPitch, string entity)
    {
        var anchor = Anchor(height, entity);
        var point = points[points.Count - 1];
        point.Steered = true;
        point.BasePitch = basePitch;
        point.MinPitch = minPitch;
        point.MaxPitch = maxPitch;
        return anchor;
    }

    Transform ChasingAnchor(float height, float basePitch, float bank, Vector3 smoothTimes, string entity)
    {
        var anchor = Anchor(height, entity);
        chases.Add(new Chase { Anchor = anchor, Entity = entity, BasePitch = basePitch, Bank = bank, SmoothTimes = smoothTimes });
        return anchor;
    }

    Collider Box(string title, Vector3 centre, Vector3 size)
    {
        const int ignoreRaycast = 2;
        var box = Child(title).AddComponent<BoxCollider>();
        box.gameObject.layer = ignoreRaycast;
        box.isTrigger = true;
        box.center = centre;
        box.size = size;
        return box;
    }

    // A blend from null is from any rig. Its curve has these slopes at its ends.
    void AddBlend(string from, string to, float seconds, float startSlope, float endSlope)
    {
        var style = seconds > 0 ? CinemachineBlendDefinition.Styles.Custom : CinemachineBlendDefinition.Styles.Cut;
        var blend = new CinemachineBlendDefinition(style, seconds);
        blend.CustomCurve = new AnimationCurve(new Keyframe(0, 0, startSlope, startSlope), new Keyframe(1, 1, endSlope, endSlope));
        var start = from == null ? "**ANY CAMERA**" : NamePrefix + from;
        blends.Add(new CinemachineBlenderSettings.CustomBlend { From = start, To = NamePrefix + to, Blend = blend });
    }

    void AddPreset(string preset, int viewPriority, params string[] views)
    {
        presets.Add(new Preset { Name = preset, Views = views, ViewPriority = viewPriority });
    }

    void AddClaim(string source, string rig, int priority)
    {
        presets[presets.Count - 1].Claims.Add(new Ask { Source = source, Rig = rig, Priority = priority });
    }

    void AddVolume(string source, Vector3 centre, Vector3 size, string preset, int priority)
    {
        volumes.Add(new Volume { Source = source, Bounds = new Bounds(centre, size), Preset = preset, Priority = priority });
    }
