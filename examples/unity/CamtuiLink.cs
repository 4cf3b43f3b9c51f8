// Records a Unity game's play for camtui, and shows camtui's camera while `camtui link` runs.
// Put this file in Assets, add CamtuiLink to the camera, and set its Player.
//
// Row, Pose, Recorder and Connection need no engine, and are tested under Mono against camtui.
// CamtuiLink itself has not been compiled in Unity.

using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Globalization;
using System.IO;
using System.Net;
using System.Net.Sockets;
using System.Text;
using System.Text.RegularExpressions;
#if UNITY_5_3_OR_NEWER
using UnityEngine;
#endif

namespace Camtui
{
    /// <summary>One frame of play, in Unity's axes, as a line of JSON.</summary>
    public sealed class Row
    {
        readonly StringBuilder text = new StringBuilder();

        public Row(double time) { Number("t", time); }

        public Row Point(string who, double x, double y, double z)
        {
            return Number(who + ".x", x).Number(who + ".y", y).Number(who + ".z", z);
        }

        public Row Rotation(string who, double x, double y, double z, double w)
        {
            return Number(who + ".qx", x).Number(who + ".qy", y).Number(who + ".qz", z).Number(who + ".qw", w);
        }

        public Row Number(string column, double value)
        {
            bool finite = !double.IsNaN(value) && !double.IsInfinity(value);
            return Put(column, finite ? value.ToString("R", CultureInfo.InvariantCulture) : "null");
        }

        public Row Flag(string column, bool value) { return Put(column, value ? "true" : "false"); }

        public Row Word(string column, string value) { return Put(column, Quote(value)); }

        public override string ToString() { return "{" + text + "}"; }

        Row Put(string column, string json)
        {
            text.Append(text.Length > 0 ? "," : "").Append(Quote(column)).Append(':').Append(json);
            return this;
        }

        static string Quote(string word)
        {
            var quoted = new StringBuilder("\"");
            foreach (char c in word)
            {
                if (c < ' ' || c == '"' || c == '\\') quoted.Append("\\u").Append(((int)c).ToString("x4"));
                else quoted.Append(c);
            }
            return quoted.Append('"').ToString();
        }
    }

    /// <summary>camtui's answer to a row, in Unity's axes.</summary>
    public sealed class Pose
    {
        public readonly double Time, X, Y, Z, QX, QY, QZ, QW, VerticalFov, Near, Far;
        /// <summary>0 unless the camera is orthographic.</summary>
        public readonly double OrthoHeight;
        public readonly string Rig;
        public readonly bool Cut;

        internal Pose(Dictionary<string, string> fields)
        {
            Func<string, double> number = key =>
                fields.ContainsKey(key) ? double.Parse(fields[key], CultureInfo.InvariantCulture) : 0;
            Time = number("t");
            X = number("camera.x");
            Y = number("camera.y");
            Z = number("camera.z");
            QX = number("camera.qx");
            QY = number("camera.qy");
            QZ = number("camera.qz");
            QW = number("camera.qw");
            VerticalFov = number("camera.vertical_fov");
            Near = number("camera.near");
            Far = number("camera.far");
            OrthoHeight = number("camera.ortho_height");
            Rig = fields["shot.rig"];
            Cut = fields["cut"] == "true";
        }
    }

    /// <summary>Writes rows as a take, to read with --axes unity. It replaces no file.</summary>
    public sealed class Recorder : IDisposable
    {
        public readonly string Path;
        readonly StreamWriter file;

        public Recorder(string folder)
        {
            Directory.CreateDirectory(folder);
            string now = DateTime.Now.ToString("yyyy-MM-dd-HHmmss", CultureInfo.InvariantCulture);
            string stem = System.IO.Path.Combine(folder, now);
            Path = stem + ".jsonl";
            for (int copy = 2; File.Exists(Path); copy++) Path = stem + "_" + copy + ".jsonl";
            file = new StreamWriter(new FileStream(Path, FileMode.CreateNew)) { AutoFlush = true };
        }

        public void Write(Row row) { file.Write(row + "\n"); }

        public void Dispose() { file.Dispose(); }
    }

    /// <summary>The socket to camtui. It connects by itself, and never holds a frame for long.</summary>
    public sealed class Connection : IDisposable
    {
        public const int DefaultPort = 7711;
        const string Greeting = "{\"camtui\":1,\"axes\":\"unity\"}";
        const double RetryMs = 1000;
        const double SilenceMs = 1000; // after which the game takes its camera back

        // An answer is one flat object, so a pattern is enough to read it.
        static readonly Regex Field = new Regex(@"""([\w.]+)"":(?:""((?:\\.|[^""\\])*)""|([^,}]+))");

        /// <summary>The longest that a frame waits for its pose. After that it gets the last one.</summary>
        public double PatienceMs = 4;
        /// <summary>Hears why camtui refused a row.</summary>
        public event Action<string> Refused;

        readonly int port;
        readonly Stopwatch clock = Stopwatch.StartNew();
        readonly byte[] buffer = new byte[4096];
        readonly List<byte> unsent = new List<byte>();
        readonly List<byte> unread = new List<byte>();
        Socket socket;
        IAsyncResult connecting;
        double nextTry, owedSince;
        int owed; // lines that camtui has yet to answer
        Pose pose;

        public Connection(int port = DefaultPort) { this.port = port; }

        double Now { get { return clock.Elapsed.TotalMilliseconds; } }

        /// <summary>Sends a row and returns the newest pose, or null while camtui is not there.</summary>
        public Pose Ask(Row row)
        {
            try
            {
                bool keepsUp = owed == 0;
                if (keepsUp) owedSince = Now;
                if (!Connect()) return null;
                Queue(row.ToString());
                Exchange(keepsUp ? Now + PatienceMs : Now);
                if (owed > 0 && Now - owedSince > SilenceMs) Dispose();
            }
            catch (SocketException)
            {
                Dispose();
            }
            return pose;
        }

        public void Dispose()
        {
            if (socket != null) socket.Close();
            socket = null;
            connecting = null;
            unsent.Clear();
            unread.Clear();
            owed = 0;
            pose = null;
        }

        bool Connect()
        {
            if (socket == null && Now >= nextTry)
            {
                nextTry = Now + RetryMs;
                socket = new Socket(AddressFamily.InterNetwork, SocketType.Stream, ProtocolType.Tcp) { NoDelay = true };
                connecting = socket.BeginConnect(IPAddress.Loopback, port, null, null);
                connecting.AsyncWaitHandle.WaitOne((int)PatienceMs);
            }
            if (connecting != null && connecting.IsCompleted)
            {
                socket.EndConnect(connecting);
                connecting = null;
                socket.Blocking = false;
                Queue(Greeting);
            }
            return socket != null && connecting == null;
        }

        void Queue(string line)
        {
            unsent.AddRange(Encoding.UTF8.GetBytes(line + "\n"));
            owed++;
        }

        void Exchange(double deadline)
        {
            if (socket.Poll(0, SelectMode.SelectWrite)) unsent.RemoveRange(0, socket.Send(unsent.ToArray()));
            while (owed > 0 && socket.Poll((int)Math.Max(0, (deadline - Now) * 1000), SelectMode.SelectRead))
            {
                int count = socket.Receive(buffer);
                if (count == 0) throw new SocketException((int)SocketError.ConnectionReset);
                for (int i = 0; i < count; i++)
                {
                    if (buffer[i] == '\n') Hear();
                    else unread.Add(buffer[i]);
                }
            }
        }

        void Hear()
        {
            var fields = new Dictionary<string, string>();
            foreach (Match field in Field.Matches(Encoding.UTF8.GetString(unread.ToArray())))
            {
                fields[field.Groups[1].Value] = Regex.Unescape(field.Groups[2].Value) + field.Groups[3].Value;
            }
            unread.Clear();
            owed--;
            owedSince = Now;
            if (fields.ContainsKey("camera.x")) pose = new Pose(fields);
            else if (fields.ContainsKey("error") && Refused != null) Refused(fields["error"]);
        }
    }

#if UNITY_5_3_OR_NEWER
    /// <summary>
    /// Runs after the game's own camera code, and records what that did. While camtui answers, its pose
    /// is what the frame renders; the game's own is put back before the next.
    /// </summary>
    [DefaultExecutionOrder(32000)]
    [RequireComponent(typeof(Camera))]
    public sealed class CamtuiLink : MonoBehaviour
    {
        public Transform Player;
        [Tooltip("From the origin of the player, and of each of the others, to its feet.")]
        public Vector3 FeetOffset;
        [Tooltip("What the mouse or stick turns.")]
        public Transform Look;
        [Tooltip("The player walks by ShownYaw, not by Look. Only then may a rig turn the look.")]
        public bool WalksByCamera;
        [Tooltip("More characters. Each needs an entity of the same name in camtui's scene.")]
        public Transform[] Others = new Transform[0];
        public bool Records;
        public string Folder = "camtui";
        public bool Links = true;
        public int Port = Connection.DefaultPort;

        /// <summary>One of the others while the player is locked on to it.</summary>
        [NonSerialized] public Transform LockOn;
        /// <summary>The yaw of the camera that was rendered last, to steer the player by.</summary>
        public float ShownYaw { get; private set; }

        readonly Dictionary<string, bool> states = new Dictionary<string, bool>();
        Camera view;
        Connection connection;
        Recorder recorder;
        Action restore;
        double time;
        float? levelPitch;
        bool teleported;
        string lastRefusal;

        /// <summary>Turns one of the scene's states, such as "aim", on or off.</summary>
        public void SetState(string state, bool on) { states[state] = on; }

        /// <summary>Says that the player did not travel to where it is now.</summary>
        public void MarkTeleport() { teleported = true; }

        void OnEnable()
        {
            view = GetComponent<Camera>();
            if (!UnityEngine.Debug.isDebugBuild) return;
            StartCoroutine(RestoreAfterEachFrame());
            if (Records) recorder = new Recorder(Folder);
            connection = new Connection(Port);
            connection.Refused += why =>
            {
                if (why != lastRefusal) UnityEngine.Debug.LogWarning("camtui: " + why);
                lastRefusal = why;
            };
        }

        void OnDisable()
        {
            StopAllCoroutines();
            Restore();
            if (recorder != null) recorder.Dispose();
            if (connection != null) connection.Dispose();
            recorder = null;
            connection = null;
        }

        // The game's scripts must find their own pose, so it goes back as soon as the frame is rendered.
        System.Collections.IEnumerator RestoreAfterEachFrame()
        {
            var rendered = new WaitForEndOfFrame();
            while (enabled)
            {
                yield return rendered;
                Restore();
            }
        }

        void LateUpdate()
        {
            if (connection != null && Player != null)
            {
                time += Time.deltaTime;
                Row row = Sample();
                if (Time.deltaTime > 0)
                {
                    teleported = false;
                    if (recorder != null) recorder.Write(row);
                }
                Pose pose = Links ? connection.Ask(row) : null;
                if (pose != null) Show(pose);
            }
            ShownYaw = transform.eulerAngles.y;
        }

        Row Sample()
        {
            var row = new Row(time).Flag("player.teleport", teleported);
            Put(row, "player", Player.position + FeetOffset, Player.rotation);
            foreach (Transform other in Others)
            {
                if (other != null) Put(row, other.name, other.position + FeetOffset, other.rotation);
            }
            if (Look != null)
            {
                // A rig has a base pitch of its own. Unity's pitch is positive downward.
                levelPitch = levelPitch ?? Look.eulerAngles.x;
                row.Number("look.yaw", Look.eulerAngles.y);
                row.Number("look.pitch", Mathf.DeltaAngle(Look.eulerAngles.x, levelPitch.Value));
                row.Flag("look.held", !WalksByCamera);
            }
            foreach (var state in states) row.Flag("state." + state.Key, state.Value);
            if (LockOn != null) row.Word("lock_on", LockOn.name);
            Put(row, "camera", transform.position, transform.rotation);
            return row.Number("camera.vertical_fov", view.fieldOfView);
        }

        static void Put(Row row, string who, Vector3 at, Quaternion turn)
        {
            row.Point(who, at.x, at.y, at.z).Rotation(who, turn.x, turn.y, turn.z, turn.w);
        }

        void Show(Pose pose)
        {
            Restore(); // the editor skips the end of a frame while the Game view is hidden
            Vector3 at = transform.localPosition;
            Quaternion turn = transform.localRotation;
            float fov = view.fieldOfView;
            float size = view.orthographicSize;
            bool flat = view.orthographic;
            restore = () =>
            {
                transform.localPosition = at;
                transform.localRotation = turn;
                view.fieldOfView = fov;
                view.orthographicSize = size;
                view.orthographic = flat;
            };
            transform.position = new Vector3((float)pose.X, (float)pose.Y, (float)pose.Z);
            transform.rotation = new Quaternion((float)pose.QX, (float)pose.QY, (float)pose.QZ, (float)pose.QW);
            view.fieldOfView = (float)pose.VerticalFov;
            view.orthographic = pose.OrthoHeight > 0;
            if (view.orthographic) view.orthographicSize = (float)pose.OrthoHeight / 2;
        }

        void Restore()
        {
            if (restore != null) restore();
            restore = null;
        }
    }
#endif
}
