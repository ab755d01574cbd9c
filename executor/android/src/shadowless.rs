//! Keeps the engine from making shadow maps, which the game never draws.
//!
//! Each new renderer, and so each return to the app, makes 60 MB of them before its quality can be set.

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

type Made<T> = Result<T, FrameworkError>;

pub fn constructor() -> GraphicsServerConstructor {
    let callback: Rc<GraphicsServerConstructorCallback> = Rc::new(|params, event_loop, attributes, named_objects| {
        let (window, server) =
            GlGraphicsServer::new(params.vsync, params.msaa_sample_count, event_loop, attributes, named_objects)?;
        Ok((window, Rc::new(Shadowless(server))))
    });
    // SAFETY: in the pinned engine the constructor is a struct of this one field. The engine takes any such
    // constructor, but has no public way to make one.
    unsafe { std::mem::transmute(callback) }
}

/// The engine's own server, except that each texture to render into has one pixel. The game only draws to its window.
struct Shadowless(SharedGraphicsServer);

macro_rules! pass_on {
    ($(fn $name:ident($($argument:ident: $kind:ty),*) $(-> $result:ty)?;)*) => {$(
        fn $name(&self, $($argument: $kind),*) $(-> $result)? {
            self.0.$name($($argument),*)
        }
    )*};
}

impl GraphicsServer for Shadowless {
    fn create_texture(&self, texture: GpuTextureDescriptor) -> Made<GpuTexture> {
        let kind = match (texture.data, texture.kind) {
            (None, GpuTextureKind::Rectangle { .. }) => GpuTextureKind::Rectangle { width: 1, height: 1 },
            (None, GpuTextureKind::Cube { .. }) => GpuTextureKind::Cube { size: 1 },
            (_, kind) => kind,
        };
        self.0.create_texture(GpuTextureDescriptor { kind, ..texture })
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
        fn create_program(
            name: &str, vertex: String, vertex_line: isize, fragment: String, fragment_line: isize,
            resources: &[ShaderResourceDefinition]
        ) -> Made<GpuProgram>;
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
