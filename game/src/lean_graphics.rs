//! Keeps the engine's renderer from making what only a camera would draw with, as the game draws on its canvas alone.
//!
//! Each new renderer, and so each return to the Android app, would make 60 MB of shadow maps before its quality can be
//! set, and compile some thirty shader programs.

#![allow(unsafe_code)]

use std::cell::OnceCell;
use std::rc::{Rc, Weak};

use fyrox::engine::{GraphicsServerConstructor, GraphicsServerConstructorCallback};
use fyrox::graphics::buffer::{GpuBuffer, GpuBufferDescriptor};
use fyrox::graphics::error::FrameworkError;
use fyrox::graphics::framebuffer::{Attachment, GpuFrameBuffer};
use fyrox::graphics::geometry_buffer::{GpuGeometryBuffer, GpuGeometryBufferDescriptor};
use fyrox::graphics::gpu_program::{GpuProgram, GpuShader, ShaderKind, ShaderResourceDefinition};
use fyrox::graphics::gpu_texture::{GpuTexture, GpuTextureDescriptor, GpuTextureKind};
use fyrox::graphics::query::GpuQuery;
use fyrox::graphics::read_buffer::GpuAsyncReadBuffer;
use fyrox::graphics::sampler::{GpuSampler, GpuSamplerDescriptor};
use fyrox::graphics::server::{GraphicsServer, ServerCapabilities, ServerMemoryUsage, SharedGraphicsServer};
use fyrox::graphics::stats::PipelineStatistics;
use fyrox::graphics::{PolygonFace, PolygonFillMode};
use fyrox::graphics_gl::server::GlGraphicsServer;

use crate::render::CANVAS_SHADER;

type Made<T> = Result<T, FrameworkError>;

/// The names of the shaders that a frame uses: the game's own, and the engine's for widgets and for debugging lines.
const SHADERS_IN_USE: [&str; 3] = [CANVAS_SHADER, "Widget", "Debug"];

/// For `GraphicsContextParams`, in a program whose window shows nothing but the game.
pub fn lean_graphics() -> GraphicsServerConstructor {
    let callback: Rc<GraphicsServerConstructorCallback> = Rc::new(|params, event_loop, attributes, named_objects| {
        let (window, server) =
            GlGraphicsServer::new(params.vsync, params.msaa_sample_count, event_loop, attributes, named_objects)?;
        Ok((window, Rc::new(LeanServer { server, blank_program: OnceCell::new() })))
    });
    // SAFETY: in the pinned engine the constructor is a struct of this one field. The engine takes any such
    // constructor, but has no public way to make one.
    unsafe { std::mem::transmute(callback) }
}

/// The engine's own server, except that each texture to render into has one pixel, and each unused program is blank.
struct LeanServer {
    server: SharedGraphicsServer,
    blank_program: OnceCell<Result<GpuProgram, String>>,
}

macro_rules! pass_on {
    ($(fn $name:ident($($argument:ident: $kind:ty),*) $(-> $result:ty)?;)*) => {$(
        fn $name(&self, $($argument: $kind),*) $(-> $result)? {
            self.server.$name($($argument),*)
        }
    )*};
}

impl GraphicsServer for LeanServer {
    fn create_texture(&self, texture: GpuTextureDescriptor) -> Made<GpuTexture> {
        let kind = match (texture.data, texture.kind) {
            (None, GpuTextureKind::Rectangle { .. }) => GpuTextureKind::Rectangle { width: 1, height: 1 },
            (None, GpuTextureKind::Cube { .. }) => GpuTextureKind::Cube { size: 1 },
            (_, kind) => kind,
        };
        self.server.create_texture(GpuTextureDescriptor { kind, ..texture })
    }

    /// The engine names a program `SHADER_PASS`.
    fn create_program(
        &self,
        name: &str,
        vertex: String,
        vertex_line: isize,
        fragment: String,
        fragment_line: isize,
        resources: &[ShaderResourceDefinition],
    ) -> Made<GpuProgram> {
        if name.split_once('_').is_some_and(|(shader, _)| SHADERS_IN_USE.contains(&shader)) {
            return self.server.create_program(name, vertex, vertex_line, fragment, fragment_line, resources);
        }
        let compile = || {
            let [vertex, fragment] = ["void main() { gl_Position = vec4(0.0); }", "void main() {}"].map(String::from);
            self.server.create_program("Blank", vertex, 0, fragment, 0, &[]).map_err(|error| error.to_string())
        };
        self.blank_program.get_or_init(compile).clone().map_err(FrameworkError::Custom)
    }

    pass_on! {
        fn create_buffer(buffer: GpuBufferDescriptor) -> Made<GpuBuffer>;
        fn create_sampler(sampler: GpuSamplerDescriptor) -> Made<GpuSampler>;
        fn create_frame_buffer(depth: Option<Attachment>, colours: Vec<Attachment>) -> Made<GpuFrameBuffer>;
        fn back_buffer() -> GpuFrameBuffer;
        fn create_query() -> Made<GpuQuery>;
        fn create_shader(
            name: String, kind: ShaderKind, source: String, resources: &[ShaderResourceDefinition], line: isize
        ) -> Made<GpuShader>;
        fn create_program_from_shaders(
            name: &str, vertex: &GpuShader, fragment: &GpuShader, resources: &[ShaderResourceDefinition]
        ) -> Made<GpuProgram>;
        fn create_async_read_buffer(name: &str, pixel_size: usize, pixel_count: usize) -> Made<GpuAsyncReadBuffer>;
        fn create_geometry_buffer(geometry: GpuGeometryBufferDescriptor) -> Made<GpuGeometryBuffer>;
        fn weak() -> Weak<dyn GraphicsServer>;
        fn flush();
        fn finish();
        fn invalidate_resource_bindings_cache();
        fn pipeline_statistics() -> PipelineStatistics;
        fn swap_buffers() -> Made<()>;
        fn set_frame_size(size: (u32, u32));
        fn capabilities() -> ServerCapabilities;
        fn set_polygon_fill_mode(face: PolygonFace, mode: PolygonFillMode);
        fn generate_mipmap(texture: &GpuTexture);
        fn memory_usage() -> ServerMemoryUsage;
        fn push_debug_group(name: &str);
        fn pop_debug_group();
    }
}
